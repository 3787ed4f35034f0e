package android.content;

import android.net.Uri;
import fake.Phone;
import java.io.FileNotFoundException;
import java.io.OutputStream;

public class ContentResolver {
  public OutputStream openOutputStream(Uri file, String mode) throws FileNotFoundException {
    if (Phone.now.isDiskFull) throw new FileNotFoundException(file.toString());
    return Phone.now.document;
  }
}
