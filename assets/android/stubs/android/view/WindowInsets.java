package android.view;

/** The stubs only let the app compile: they declare its calls to Android 8 and 9, which Debian's android.jar lacks. */
public abstract class WindowInsets {
  public abstract int getSystemWindowInsetLeft();

  public abstract int getSystemWindowInsetTop();

  public abstract int getSystemWindowInsetRight();

  public abstract int getSystemWindowInsetBottom();

  public abstract WindowInsets consumeSystemWindowInsets();

  public abstract DisplayCutout getDisplayCutout();

  public abstract WindowInsets consumeDisplayCutout();
}
