namespace Switchback.Rules;

/// <summary>A place or a step, in metres.</summary>
readonly record struct Vec(double X, double Y)
{
    public static Vec operator +(Vec a, Vec b) => new(a.X + b.X, a.Y + b.Y);
    public static Vec operator -(Vec a, Vec b) => new(a.X - b.X, a.Y - b.Y);
    public static Vec operator *(Vec a, double k) => new(a.X * k, a.Y * k);

    public double Length => Math.Sqrt(Dot(this));
    public double Dot(Vec other) => X * other.X + Y * other.Y;
    public double To(Vec other) => (other - this).Length;

    /// <summary>The place so far from here in the direction of another, even beyond it.</summary>
    public Vec Along(Vec other, double metres) =>
        other == this ? this : this + (other - this) * (metres / To(other));

    public Vec Towards(Vec other, double atMost) => To(other) <= atMost ? other : Along(other, atMost);

    public Vec NearestOn(Vec a, Vec b) =>
        a == b ? a : a + (b - a) * Math.Clamp((this - a).Dot(b - a) / (b - a).Dot(b - a), 0, 1);
}
