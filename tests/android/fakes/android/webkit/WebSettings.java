package android.webkit;

import fake.Phone;

/** Starts with Android's defaults, on a phone set to large text. */
public class WebSettings {
  public boolean scripts;
  public boolean storage;
  public boolean files = true;
  public boolean content = true;
  public int textZoom = 130;

  public String getUserAgentString() { return Phone.now.userAgent; }
  public void setJavaScriptEnabled(boolean on) { scripts = on; }
  public void setDomStorageEnabled(boolean on) { storage = on; }
  public void setAllowFileAccess(boolean on) { files = on; }
  public void setAllowContentAccess(boolean on) { content = on; }
  public int getTextZoom() { return textZoom; }
  public void setTextZoom(int percent) { textZoom = percent; }
  public void setMediaPlaybackRequiresUserGesture(boolean on) {}
}
