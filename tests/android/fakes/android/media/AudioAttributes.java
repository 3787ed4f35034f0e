package android.media;

public class AudioAttributes {
  public static final int USAGE_GAME = 14;

  private int usage;

  public int getUsage() { return usage; }

  public static class Builder {
    private final AudioAttributes built = new AudioAttributes();

    public Builder setUsage(int usage) {
      built.usage = usage;
      return this;
    }

    public AudioAttributes build() { return built; }
  }
}
