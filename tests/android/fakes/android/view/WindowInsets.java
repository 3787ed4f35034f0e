package android.view;

import android.os.Build;

public class WindowInsets {
  public final int keyboard;
  public final DisplayCutout cutout;

  public WindowInsets(int keyboard, DisplayCutout cutout) {
    this.keyboard = keyboard;
    this.cutout = cutout;
  }

  public int getSystemWindowInsetLeft() { return 0; }
  public int getSystemWindowInsetTop() { return 0; }
  public int getSystemWindowInsetRight() { return 0; }
  public int getSystemWindowInsetBottom() { return keyboard; }
  public WindowInsets consumeSystemWindowInsets() { return new WindowInsets(0, cutout); }
  public DisplayCutout getDisplayCutout() { return sinceAndroid9(cutout); }
  public WindowInsets consumeDisplayCutout() { return sinceAndroid9(new WindowInsets(keyboard, null)); }

  private static <T> T sinceAndroid9(T result) {
    if (Build.VERSION.SDK_INT < 28) throw new NoSuchMethodError();
    return result;
  }
}
