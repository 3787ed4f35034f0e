package android.app;

import android.content.Context;
import android.os.Bundle;
import android.view.View;
import fake.Phone;

public class Activity extends Context {
  public View content;
  private boolean calledSuper;

  protected void onCreate(Bundle state) { calledSuper = true; }
  protected void onResume() { calledSuper = true; }
  protected void onPause() { calledSuper = true; }
  protected void onDestroy() { calledSuper = true; }
  public void onWindowFocusChanged(boolean hasFocus) {}
  public void onBackPressed() { finish(); }
  public void finish() { Phone.record("finish"); }
  public void setVolumeControlStream(int stream) {}
  public void setContentView(View view) { content = view; }
  public void runOnUiThread(Runnable action) { Phone.now.posted.add(action); }

  public void create() { step(() -> onCreate(null)); }
  public void resume() { step(this::onResume); }
  public void pause() { step(this::onPause); }
  public void destroy() { step(this::onDestroy); }

  private void step(Runnable callback) {
    calledSuper = false;
    callback.run();
    if (!calledSuper) throw new AssertionError("SuperNotCalledException");
  }
}
