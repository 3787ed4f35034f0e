package android.app;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.view.View;
import fake.Phone;

public class Activity extends Context {
  public static final int RESULT_OK = -1;
  public static final int RESULT_CANCELED = 0;

  public View content;
  private boolean calledSuper;
  private int request;

  protected void onCreate(Bundle state) { calledSuper = true; }
  protected void onResume() { calledSuper = true; }
  protected void onPause() { calledSuper = true; }
  protected void onDestroy() { calledSuper = true; }
  protected void onActivityResult(int request, int result, Intent answer) {}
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

  public void startActivityForResult(Intent intent, int request) {
    this.request = request;
    startActivity(intent);
  }

  /** The player picks a file, or with null backs out. */
  public void pick(Uri file) {
    Intent answer = new Intent(null);
    answer.data = file;
    onActivityResult(request, file == null ? RESULT_CANCELED : RESULT_OK, file == null ? null : answer);
  }

  private void step(Runnable callback) {
    calledSuper = false;
    callback.run();
    if (!calledSuper) throw new AssertionError("SuperNotCalledException");
  }
}
