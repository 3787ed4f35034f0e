package android.webkit;

import java.io.InputStream;
import java.util.Map;

public class WebResourceResponse {
  public final String type;
  public final int status;
  public final InputStream body;

  public WebResourceResponse(
      String type, String encoding, int status, String reason, Map<String, String> headers, InputStream body) {
    this.type = type + "; " + encoding;
    this.status = status;
    this.body = body;
  }
}
