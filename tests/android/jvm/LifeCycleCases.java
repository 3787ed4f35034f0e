import android.net.Uri;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.WindowInsets;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebSettings;
import android.webkit.WebView;
import android.widget.TextView;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The activity, its window and its WebView, from launch until they are destroyed. */
class LifeCycleCases extends Case {
  /** The address is spelt out, since a release that changed it would lose its local storage. */
  static final String ADDRESS = "https://appassets.androidplatform.net/roguecraft.html";
  /** These are the flags IMMERSIVE_STICKY, FULLSCREEN and HIDE_NAVIGATION. */
  static final int IMMERSIVE = 0x1000 | 0x4 | 0x2;

  static void run() {
    test("a launch loads the page with scripts and storage, and leaves the phone's text size to the game", () -> {
      launch();
      equal(page().address, ADDRESS);
      WebSettings settings = page().settings;
      equal(List.of(settings.scripts, settings.storage, settings.textZoom), List.of(true, true, 100));
      equal(host().textPercent(), 130);
      WebResourceResponse response = request(ADDRESS, true);
      equal(List.of(response.status, response.type), List.of(200, "text/html; utf-8"));
      equal(Arrays.mismatch(response.body.readAllBytes(), Files.readAllBytes(Path.of("dist/roguecraft.html"))), -1);
    });

    test("nothing but the page is loaded or navigated to", () -> {
      launch();
      equal(List.of(page().settings.files, page().settings.content), List.of(false, false));
      for (String other : List.of("https://example.invalid/roguecraft.html", ADDRESS + ".js", "data:text/html,a")) {
        equal(request(other, true).status, 404);
        equal(request(other, false).body.read(), -1);
        equal(page().client.shouldOverrideUrlLoading(page(), other), true);
      }
      equal(page().client.shouldOverrideUrlLoading(page(), ADDRESS), false);
      equal(request("data:image/svg+xml,a", false), null);
    });

    test("the system bars are hidden again when the window regains the focus", () -> {
      launch();
      equal(activity.content.systemUi & IMMERSIVE, IMMERSIVE);
      activity.content.systemUi = 0;
      activity.onWindowFocusChanged(true);
      equal(activity.content.systemUi & IMMERSIVE, IMMERSIVE);
    });

    test("the notification shade pauses the page", () -> {
      launch();
      activity.onWindowFocusChanged(false);
      called("window.roguecraftShell?.pause()");
      activity.onWindowFocusChanged(true);
      called("window.roguecraftShell?.resume()");
    });

    test("a cutout and the keyboard are padded for once", () -> {
      launch();
      WindowInsets rest = inset(new WindowInsets(700, new DisplayCutout()));
      equal(activity.content.padding, List.of(1, 90, 3, 700));
      equal(Arrays.asList(rest.keyboard, rest.cutout), Arrays.asList(0, null));
      inset(new WindowInsets(0, null));
      equal(activity.content.padding, List.of(0, 0, 0, 0));
    });

    test("Android 8 isn't asked about cutouts", () -> {
      Build.VERSION.SDK_INT = 27;
      launch();
      inset(new WindowInsets(700, null));
      equal(activity.content.padding, List.of(0, 0, 0, 700));
    });

    test("the page is paused before the WebView, and resumed after it", () -> {
      launch();
      activity.pause();
      called("window.roguecraftShell?.pause()", "onPause");
      activity.resume();
      called("onResume", "window.roguecraftShell?.resume()");
      activity.pause();
      activity.destroy();
      equal(phone.webViews.size(), 1);
      equal(phone.webViews.get(0).isDestroyed, true);
    });

    test("Back goes to the page, and leaves only if the page can't take it", () -> {
      launch();
      for (String answer : List.of("true", "false", "null")) {
        activity.onBackPressed();
        equal(phone.calls.remove(0).contains("roguecraftShell.back()"), true);
        page().awaitingResult.onReceiveValue(answer);
        if (answer.equals("true")) called(); else called("finish");
      }
    });

    test("a dead renderer is replaced, once", () -> {
      launch();
      WebView dead = page();
      killRenderer(dead);
      killRenderer(dead);
      equal(dead.isDestroyed, true);
      equal(phone.webViews, List.of(dead, page()));
      equal(page().address, ADDRESS);
    });

    test("a renderer killed in the background is replaced when the player returns", () -> {
      launch();
      activity.pause();
      killRenderer(page());
      equal(phone.webViews.size(), 1);
      activity.resume();
      equal(page(), phone.webViews.get(1));
    });

    test("a renderer that keeps dying ends in a notice, and is tried again on return", () -> {
      launch();
      for (int death = 0; death < 4; death++) killRenderer(page());
      noticeSays("keeps stopping");
      activity.pause();
      activity.resume();
      killRenderer(page());
      equal(page().address, ADDRESS);
    });

    test("a WebView of Chromium 95 gets a notice to update, and one of 96 loads the page", () -> {
      phone.userAgent = "Version/4.0 Chrome/95.0.4638.74 Mobile";
      launch();
      noticeSays("96 or newer, and this device has 95");
      equal(phone.webViews.get(0).address, null);
      activity.pause();
      phone.userAgent = "Version/4.0 Chrome/96.0.4664.45 Mobile";
      activity.resume();
      equal(page().address, ADDRESS);
    });

    test("a phone without a WebView is told so, and Back leaves", () -> {
      phone.hasWebView = false;
      launch();
      noticeSays("missing");
      activity.onBackPressed();
      activity.pause();
      activity.destroy();
      called("finish");
    });
  }

  static WebResourceResponse request(String address, boolean isMainFrame) {
    Object request = Proxy.newProxyInstance(Case.class.getClassLoader(), new Class<?>[] {WebResourceRequest.class},
        (self, method, values) -> method.getName().equals("getUrl") ? new Uri(address) : isMainFrame);
    return page().client.shouldInterceptRequest(page(), (WebResourceRequest) request);
  }

  static WindowInsets inset(WindowInsets insets) {
    return activity.content.insetsListener.onApplyWindowInsets(activity.content, insets);
  }

  static void killRenderer(WebView view) {
    equal(view.client.onRenderProcessGone(view, null), true);
  }

  static void noticeSays(String words) {
    String text = ((TextView) shown()).text;
    if (!text.contains(words)) throw new AssertionError("the notice is: " + text);
  }
}
