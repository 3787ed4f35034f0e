package android.view;

import java.util.List;

public class View {
  public interface OnApplyWindowInsetsListener {
    WindowInsets onApplyWindowInsets(View view, WindowInsets insets);
  }

  public OnApplyWindowInsetsListener insetsListener;
  public boolean keepsScreenOn;
  public boolean isAttached;
  public int systemUi;
  public List<Integer> padding;

  public void setKeepScreenOn(boolean keep) { keepsScreenOn = keep; }
  public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) { insetsListener = listener; }
  public void setSystemUiVisibility(int flags) { systemUi = flags; }
  public void setPadding(int left, int top, int right, int bottom) { padding = List.of(left, top, right, bottom); }
  public void setBackgroundColor(int colour) {}
  public boolean requestFocus() { return true; }
}
