import android.app.Activity;
import android.os.Build;
import android.view.View;
import android.webkit.WebView;
import android.widget.FrameLayout;
import app.roguecraft.GameActivity;
import app.roguecraft.Host;
import fake.Phone;
import java.util.List;
import java.util.Objects;

/** Runs each case on a fresh phone, and prints "name, tab, failure" for activity.test.mjs. */
class Case {
  interface Body {
    void run() throws Exception;
  }

  static Phone phone;
  static Activity activity;

  public static void main(String[] unused) {
    LifeCycleCases.run();
    HostCases.run();
  }

  static void test(String name, Body body) {
    phone = Phone.now = new Phone();
    Build.VERSION.SDK_INT = 35;
    String failure = "";
    try {
      body.run();
    } catch (Exception | AssertionError | LinkageError thrown) {
      failure = thrown + " at " + List.of(thrown.getStackTrace());
    }
    System.out.println(name + "\t" + failure.replace('\n', ' '));
  }

  static void launch() {
    activity = new GameActivity();
    activity.create();
    activity.resume();
    phone.calls.clear();
  }

  static View shown() {
    List<View> children = ((FrameLayout) activity.content).children;
    equal(children.size(), 1);
    return children.get(0);
  }

  static WebView page() {
    return (WebView) shown();
  }

  static Host host() {
    return (Host) page().interfaces.get("roguecraftHost");
  }

  static void equal(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) throw new AssertionError("expected " + expected + ", got " + actual);
  }

  /** Checks what was recorded since the last check. */
  static void called(String... calls) {
    equal(phone.calls, List.of(calls));
    phone.calls.clear();
  }
}
