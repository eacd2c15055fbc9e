import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Prints the name of the folder into which the Gradle wrapper unpacks the distribution at a URL. */
final class WrapperHash {
    public static void main(String[] args) throws NoSuchAlgorithmException {
        byte[] digest = MessageDigest.getInstance("MD5").digest(args[0].getBytes(UTF_8));
        System.out.println(new BigInteger(1, digest).toString(36));
    }
}
