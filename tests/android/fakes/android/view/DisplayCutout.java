package android.view;

public class DisplayCutout {
  public int getSafeInsetLeft() { return 1; }
  public int getSafeInsetTop() { return 90; }
  public int getSafeInsetRight() { return 3; }
  public int getSafeInsetBottom() { return 4; }
}
