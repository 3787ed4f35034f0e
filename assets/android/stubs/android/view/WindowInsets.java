package android.view;

/** Compile-only, like its neighbours: what the app calls of Android 8 and 9, which Debian's android.jar lacks. */
public abstract class WindowInsets {
  public abstract int getSystemWindowInsetLeft();

  public abstract int getSystemWindowInsetTop();

  public abstract int getSystemWindowInsetRight();

  public abstract int getSystemWindowInsetBottom();

  public abstract WindowInsets consumeSystemWindowInsets();

  public abstract DisplayCutout getDisplayCutout();

  public abstract WindowInsets consumeDisplayCutout();
}
