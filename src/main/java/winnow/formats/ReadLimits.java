package winnow.formats;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * How much is read of what others send, in bytes.
 *
 * @param upload a text or a file given to the page's Import
 * @param link what a link holds once inflated
 */
public record ReadLimits(int upload, int link) {
  private static final int KILOBYTE = 1 << 10;
  private static final int MEGABYTE = 1 << 20;

  public static final ReadLimits DEFAULT = new ReadLimits(2 * MEGABYTE, 2 * MEGABYTE);

  public ReadLimits {
    if (Math.min(upload, link) < KILOBYTE || Math.max(upload, link) > 1024 * MEGABYTE) {
      throw new IllegalArgumentException(
          "The limits on an upload and on a link must be from 1 KB to 1 GB");
    }
  }

  public String uploadRefusal() {
    return "This is more than " + inWords(upload) + ", the limit for an upload";
  }

  public String linkRefusal() {
    return "This link holds more than " + inWords(link) + ", the limit for a link.";
  }

  private static String inWords(int bytes) {
    int unit = bytes < MEGABYTE ? KILOBYTE : MEGABYTE;
    BigDecimal amount =
        BigDecimal.valueOf(bytes).divide(BigDecimal.valueOf(unit), 1, RoundingMode.DOWN);
    return amount.stripTrailingZeros().toPlainString() + (unit == KILOBYTE ? " KB" : " MB");
  }
}
