package android.widget;

import android.content.Context;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

public class FrameLayout extends View {
  public final List<View> children = new ArrayList<>();

  public FrameLayout(Context context) {}

  public void addView(View child) {
    child.isAttached = true;
    children.add(child);
  }

  public void removeAllViews() {
    children.forEach(child -> child.isAttached = false);
    children.clear();
  }
}
