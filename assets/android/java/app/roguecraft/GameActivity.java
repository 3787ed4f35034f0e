package app.roguecraft;

import android.app.Activity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.webkit.ValueCallback;
import android.webkit.WebSettings;
import android.webkit.WebView;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the page alive in a WebView, and passes Android's life cycle on to it. */
public final class GameActivity extends Activity {
  private static final int OLDEST_CHROMIUM = 96;
  /** How many times a dead WebView is replaced, between two resumes, before a notice is shown instead. */
  private static final int MOST_REBUILDS = 3;
  private static final String PAUSE = "window.roguecraftShell?.pause()";
  private static final String RESUME = "window.roguecraftShell?.resume()";
  private static final String BACK = "window.roguecraftShell ? (window.roguecraftShell.back(), true) : false";

  private final Documents documents = new Documents(this);
  private Screen screen;
  /** Null while a notice is shown, and from the renderer's death in the background until the player returns. */
  private WebView page;
  private boolean isInFront;
  private int rebuilds;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setVolumeControlStream(AudioManager.STREAM_MUSIC);
    screen = new Screen(this);
  }

  @Override
  protected void onResume() {
    super.onResume();
    isInFront = true;
    rebuilds = 0;
    if (page == null) {
      openPage();
    } else {
      page.onResume();
      page.evaluateJavascript(RESUME, null);
    }
  }

  @Override
  protected void onPause() {
    isInFront = false;
    if (page != null) {
      // The WebView's own pause stops no script, and so neither the battle nor its sound.
      page.evaluateJavascript(PAUSE, null);
      page.onPause();
    }
    super.onPause();
  }

  @Override
  protected void onDestroy() {
    closePage();
    super.onDestroy();
  }

  @Override
  protected void onActivityResult(int request, int result, Intent answer) {
    documents.onPicked(request, result == RESULT_OK && answer != null ? answer.getData() : null);
  }

  @Override
  public void onWindowFocusChanged(boolean hasFocus) {
    super.onWindowFocusChanged(hasFocus);
    if (hasFocus) screen.hideBars();
    // This is the only callback that Android makes when the notification shade is pulled down.
    if (page != null && isInFront) page.evaluateJavascript(hasFocus ? RESUME : PAUSE, null);
  }

  @Override
  @SuppressWarnings("deprecation") // Still called for an app that targets Android 15.
  public void onBackPressed() {
    if (page == null) {
      finish();
      return;
    }
    page.evaluateJavascript(BACK, new ValueCallback<String>() {
      @Override
      public void onReceiveValue(String wasTaken) {
        // A page that never started, or that threw, mustn't trap the player.
        if (!"true".equals(wasTaken)) finish();
      }
    });
  }

  /** The renderer crashed, or Android took its memory. Such a WebView can never be used again. */
  void replace(WebView dead) {
    if (dead != page) return;
    closePage();
    if (!isInFront) return;
    if (++rebuilds <= MOST_REBUILDS) {
      openPage();
    } else {
      screen.showNotice(getString(R.string.webview_stops));
    }
  }

  private void openPage() {
    try {
      page = new WebView(this);
    } catch (RuntimeException missing) {
      screen.showNotice(getString(R.string.webview_missing));
      return;
    }
    WebSettings settings = page.getSettings();
    Matcher version = Pattern.compile("Chrome/(\\d{1,6})").matcher(settings.getUserAgentString());
    if (version.find() && Integer.parseInt(version.group(1)) < OLDEST_CHROMIUM) {
      closePage();
      screen.showNotice(getString(R.string.webview_old, OLDEST_CHROMIUM, version.group(1)));
      return;
    }
    settings.setJavaScriptEnabled(true);
    settings.setDomStorageEnabled(true);
    // A WebView starts with the phone's size of text. The game applies that itself, as the zoom would miss its canvas.
    int textPercent = settings.getTextZoom();
    settings.setTextZoom(100);
    settings.setMediaPlaybackRequiresUserGesture(false);
    settings.setAllowFileAccess(false);
    settings.setAllowContentAccess(false);
    // Transparent, or it flashes white until the page has loaded.
    page.setBackgroundColor(0);
    page.setWebViewClient(new PageClient(this));
    page.setWebChromeClient(documents);
    page.addJavascriptInterface(new Host(this, screen, documents, textPercent), "roguecraftHost");
    screen.show(page);
    page.loadUrl(PageClient.ADDRESS);
  }

  private void closePage() {
    if (page == null) return;
    screen.clear();
    page.destroy();
    page = null;
  }
}
