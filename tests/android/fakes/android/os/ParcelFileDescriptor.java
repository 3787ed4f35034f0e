package android.os;

import java.io.File;

public class ParcelFileDescriptor {
  public File file;
  public boolean isReadOnly;

  public static ParcelFileDescriptor open(File file, int mode) {
    ParcelFileDescriptor opened = new ParcelFileDescriptor();
    opened.file = file;
    opened.isReadOnly = mode == 0x10000000;
    return opened;
  }
}
