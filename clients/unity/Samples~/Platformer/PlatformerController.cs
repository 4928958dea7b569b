using System.Collections;
using Hangtime;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

/// <summary>A Rigidbody2D character that jumps by a Hangtime profile. Set the project's engine to unity_2d.</summary>
[RequireComponent(typeof(Rigidbody2D))]
public sealed class PlatformerController : MonoBehaviour
{
    public HangtimeTuning tuning;
    public string profile = "hero";

    Rigidbody2D body;
    ContactFilter2D floor, leftWall, rightWall;
    EngineJumper jumper;
    float move, climb; // Update reads the controls, and FixedUpdate uses them
    bool held, pressed, dash;

#if UNITY_6000_0_OR_NEWER
    Vector2 Velocity { get => body.linearVelocity; set => body.linearVelocity = value; }
    float Damping { set => body.linearDamping = value; }
#else
    Vector2 Velocity { get => body.velocity; set => body.velocity = value; }
    float Damping { set => body.drag = value; }
#endif

    IEnumerator Start()
    {
        body = GetComponent<Rigidbody2D>();
        floor.SetNormalAngle(45, 135);
        leftWall.SetNormalAngle(-44, 44);
        rightWall.SetNormalAngle(136, 224);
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
#if ENABLE_INPUT_SYSTEM
        Keyboard keys = Keyboard.current;
        if (keys == null) return;
        move = keys.rightArrowKey.ReadValue() - keys.leftArrowKey.ReadValue();
        climb = keys.upArrowKey.ReadValue() - keys.downArrowKey.ReadValue();
        dash |= keys.leftShiftKey.wasPressedThisFrame;
        held = keys.spaceKey.isPressed;
        pressed |= keys.spaceKey.wasPressedThisFrame;
#else
        move = Input.GetAxisRaw("Horizontal");
        climb = Input.GetAxisRaw("Vertical");
        dash |= Input.GetKeyDown(KeyCode.LeftShift);
        held = Input.GetButton("Jump");
        pressed |= Input.GetButtonDown("Jump");
#endif
    }

    void FixedUpdate()
    {
        if (jumper == null) return;
        JumpProfile jump = jumper.Profile;
        bool grounded = body.IsTouching(floor);
        jumper.Wall = body.IsTouching(leftWall) ? -1 : body.IsTouching(rightWall) ? 1 : 0;
        JumpStep step = jumper.Steer(
            Time.fixedDeltaTime, Velocity.x, Velocity.y, grounded, move, held, pressed, dash, climb);
        pressed = dash = false;

        // A jump's drag is vertical only, and Unity divides both speeds by this on every step.
        double slowing = 1 + jump.Drag * Time.fixedDeltaTime;
        Velocity = new Vector2((float)(step.Vx * slowing), (float)step.Vy);
        Damping = (float)jump.Drag;
        body.gravityScale = (float)step.Gravity / Physics2D.gravity.y;
    }
}
