#nullable enable
using System.Collections.Generic;

namespace Gankai
{
    /// <summary>
    /// The ways to win, of which any will do. Write <c>Victory.Core</c> for one, and
    /// <c>new() { Victory.Core, Victory.Score }</c> for several.
    /// </summary>
    public sealed class Victories : List<Victory>
    {
        public static implicit operator Victories?(Victory? one) => one is { } it ? new() { it } : null;

        /// <summary>Null unless there is exactly one.</summary>
        public static implicit operator Victory?(Victories? all) => all?.Count == 1 ? all[0] : (Victory?)null;
    }
}
