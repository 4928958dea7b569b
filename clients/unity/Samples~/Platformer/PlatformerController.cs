using System.Collections;
using Hangtime;
using UnityEngine;

/// <summary>A Rigidbody2D character that jumps by a Hangtime profile. Set the project's engine to unity_2d.</summary>
[RequireComponent(typeof(Rigidbody2D))]
public sealed class PlatformerController : MonoBehaviour
{
    public HangtimeTuning tuning;
    public string profile = "hero";

    Rigidbody2D body;
    ContactFilter2D floor;
    EngineJumper jumper;
    bool held, pressed; // Update reads the button, and FixedUpdate uses it

#if UNITY_6000_0_OR_NEWER
    Vector2 Velocity { get => body.linearVelocity; set => body.linearVelocity = value; }
#else
    Vector2 Velocity { get => body.velocity; set => body.velocity = value; }
#endif

    IEnumerator Start()
    {
        body = GetComponent<Rigidbody2D>();
        floor.SetNormalAngle(45, 135);
        while (tuning.Client.IsLoading) yield return null;

        jumper = new EngineJumper(tuning.Client.Jump(profile));
        tuning.Client.Changed += Retune;
        Debug.Log($"{profile}: release {jumper.Profile.Release}, {jumper.Profile.Source}. {tuning.Client.Problem}");
    }

    void OnDestroy()
    {
        if (jumper != null) tuning.Client.Changed -= Retune;
    }

    void Retune() => jumper.Profile = tuning.Client.Jump(profile);

    void Update()
    {
        if (jumper == null) return;
        held = Input.GetButton("Jump");
        pressed |= Input.GetButtonDown("Jump");
    }

    void FixedUpdate()
    {
        if (jumper == null) return;
        JumpStep step = jumper.Step(Time.fixedDeltaTime, Velocity.y, body.IsTouching(floor), held, pressed);
        pressed = false;
        Velocity = new Vector2(Input.GetAxisRaw("Horizontal") * (float)jumper.Profile.RunSpeed, (float)step.Vy);
        body.gravityScale = (float)step.Gravity / Physics2D.gravity.y;
    }
}
