namespace Gankai
{
    /// <summary>What stands in place of a unit's id.</summary>
    public static class Ids
    {
        public const long Nobody = -1, Unknown = -2;
    }

    /// <summary>Who controls a hero. A game may have other seats too.</summary>
    public static class Seats
    {
        public const string Bot = "bot", Human = "human";
    }
}
