package winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Starts the jar. Spring Boot's launcher opens every library first, which would add half as much
 * again to {@code solve}. So that command gets this loader, which reads the libraries in their
 * order and only as far as it must. The build copies this one class to the root of the jar, so it
 * may use no other of ours.
 */
public final class Launcher extends URLClassLoader {
  private static final String CLASSES = "BOOT-INF/classes/";

  private final JarFile jar;
  private final Iterator<String> unreadLibraries;
  private final Map<String, byte[]> libraryFiles = new HashMap<>();

  static {
    registerAsParallelCapable();
  }

  private Launcher(URI location) throws IOException {
    super(
        new URL[] {URI.create("jar:" + location + "!/" + CLASSES).toURL()},
        getPlatformClassLoader());
    jar = new JarFile(new File(location), false);
    String index = new String(read(jar.getEntry("BOOT-INF/classpath.idx")), UTF_8);
    unreadLibraries = List.of(index.split("\n")).iterator();
    definePackage(Launcher.class.getPackageName(), jar.getManifest(), null);
  }

  public static void main(String[] args)
      throws IOException, ReflectiveOperationException, URISyntaxException {
    URI location = Launcher.class.getProtectionDomain().getCodeSource().getLocation().toURI();
    Class<?> entry =
        args.length > 0 && args[0].equals("solve") && location.getAuthority() == null
            ? new Launcher(location).loadClass("winnow.cli.Main")
            : Class.forName("org.springframework.boot.loader.launch.JarLauncher");
    Thread.currentThread().setContextClassLoader(entry.getClassLoader());
    entry.getMethod("main", String[].class).invoke(null, (Object) args);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    try {
      ZipEntry own = jar.getEntry(CLASSES + file);
      byte[] code = own == null ? fromLibraries(file) : read(own);
      if (code == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private byte[] read(ZipEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readAllBytes();
    }
  }

  private synchronized byte @Nullable [] fromLibraries(String file) throws IOException {
    while (!libraryFiles.containsKey(file) && unreadLibraries.hasNext()) {
      // A line of the index is: - "BOOT-INF/lib/name.jar"
      byte[] library = read(jar.getEntry(unreadLibraries.next().split("\"", -1)[1]));
      try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(library))) {
        for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
          libraryFiles.putIfAbsent(entry.getName(), in.readAllBytes());
        }
      }
    }
    return libraryFiles.get(file);
  }
}
