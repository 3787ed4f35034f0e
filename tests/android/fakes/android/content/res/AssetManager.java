package android.content.res;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipFile;

/** Reads the APK under test. */
public class AssetManager {
  public InputStream open(String name) throws IOException {
    try (ZipFile apk = new ZipFile(System.getenv("APK_FOLDER") + "/roguecraft.apk")) {
      return new ByteArrayInputStream(apk.getInputStream(apk.getEntry("assets/" + name)).readAllBytes());
    }
  }
}
