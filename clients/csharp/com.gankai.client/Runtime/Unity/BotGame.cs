#nullable enable
using UnityEngine;

namespace Gankai
{
    /// <summary>What a <see cref="BotTeam"/> needs of your game. It calls these on the main thread only.</summary>
    public abstract class BotGame : MonoBehaviour
    {
        /// <summary>The match's clock, in seconds.</summary>
        public virtual double Now => Time.timeAsDouble;

        /// <summary>What the game is, in its own units. It is asked for once a match.</summary>
        public abstract Description Describe();

        /// <summary>A new observation of what the team may know. Its time is filled in for you.</summary>
        public abstract Observation Observe(Team team);

        /// <summary>Carries out a command as a player's input. Returns why it cannot be done, or else null.</summary>
        public abstract Refusal? Execute(Team team, Command command);
    }
}
