// A stand-in for the few members of UnityEngine that the package and its sample use.
using System;

namespace UnityEngine
{
    public class MonoBehaviour
    {
        public bool enabled = true;
    }

    public sealed class TextAsset
    {
        public TextAsset(string text) => this.text = text;

        public string text { get; }
    }

    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    public static class Time
    {
        public static double timeAsDouble;
        public static float deltaTime = 1 / 30f;
    }

    public static class Debug
    {
        public static void LogWarning(object message, object context) => Console.WriteLine(message);

        public static void LogException(Exception exception, object context) => Console.WriteLine(exception.Message);
    }

    public static class Mathf
    {
        public static float MoveTowards(float from, float to, float most) => from + Math.Clamp(to - from, -most, most);
    }

    public static class Screen
    {
        public static int width => 800;
        public static int height => 600;
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) { }
    }

    public static class GUI
    {
        public static void Box(Rect position, string text) { }
    }
}

namespace UnityEngine.Events
{
    public sealed class UnityEvent
    {
        Action listeners;

        public void AddListener(Action call) => listeners += call;

        public void Invoke() => listeners?.Invoke();
    }
}
