package app.roguecraft;

import android.app.Activity;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.Gravity;
import android.view.View;
import android.view.WindowInsets;
import android.widget.FrameLayout;
import android.widget.TextView;

/** The window: full screen, and clear of cutouts and the keyboard. It shows one view at a time. */
@SuppressWarnings("deprecation") // The replacements need Android 11; these calls work on every version.
final class Screen implements View.OnApplyWindowInsetsListener {
  private static final int ANDROID_9 = 28;

  private final Activity activity;
  private final FrameLayout frame;

  Screen(Activity activity) {
    this.activity = activity;
    frame = new FrameLayout(activity);
    frame.setOnApplyWindowInsetsListener(this);
    activity.setContentView(frame);
    hideBars();
  }

  /** LAYOUT_STABLE is left out, so that hidden bars take up no inset. */
  void hideBars() {
    frame.setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
        | View.SYSTEM_UI_FLAG_FULLSCREEN
        | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
        | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
        | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
  }

  void keepOn(boolean wanted) {
    frame.setKeepScreenOn(wanted);
  }

  void clear() {
    keepOn(false);
    frame.removeAllViews();
  }

  void show(View view) {
    clear();
    frame.addView(view);
    view.requestFocus();
  }

  void showNotice(String text) {
    TextView notice = new TextView(activity);
    notice.setText(text);
    notice.setTextSize(18);
    notice.setGravity(Gravity.CENTER);
    notice.setPadding(64, 64, 64, 64);
    show(notice);
  }

  /** Only some WebViews tell the page of a cutout. It is padded for and consumed here, so no page pads again. */
  @Override
  public WindowInsets onApplyWindowInsets(View view, WindowInsets insets) {
    int left = insets.getSystemWindowInsetLeft();
    int top = insets.getSystemWindowInsetTop();
    int right = insets.getSystemWindowInsetRight();
    int bottom = insets.getSystemWindowInsetBottom();
    WindowInsets rest = insets.consumeSystemWindowInsets();
    DisplayCutout cutout = Build.VERSION.SDK_INT >= ANDROID_9 ? insets.getDisplayCutout() : null;
    if (cutout != null) {
      left = Math.max(left, cutout.getSafeInsetLeft());
      top = Math.max(top, cutout.getSafeInsetTop());
      right = Math.max(right, cutout.getSafeInsetRight());
      bottom = Math.max(bottom, cutout.getSafeInsetBottom());
      rest = rest.consumeDisplayCutout();
    }
    view.setPadding(left, top, right, bottom);
    return rest;
  }
}
