package winnow.cli;

import java.net.BindException;
import java.net.UnknownHostException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import winnow.web.WebServer;

@Command(name = "serve", description = "Serve the page.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class Serve implements Callable<Integer> {
  private static final int LAST_PORT = 65_535;

  @Spec private CommandSpec spec;

  @Option(names = "--port", paramLabel = "PORT", description = "Default: ${DEFAULT-VALUE}.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description = "The address to listen on. Default: ${DEFAULT-VALUE}.")
  private String host = "127.0.0.1";

  @Override
  public Integer call() {
    if (port < 0 || port > LAST_PORT) {
      throw new ParameterException(spec.commandLine(), "--port must be from 0 to " + LAST_PORT);
    }
    try {
      int listening = WebServer.start(host, port).port();
      String name = host.contains(":") ? "[" + host + "]" : host;
      spec.commandLine().getOut().println("Winnow is at http://" + name + ":" + listening + "/");
      spec.commandLine().getOut().flush();
      return ExitStatus.OK;
    } catch (RuntimeException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof BindException || cause instanceof UnknownHostException) {
          String problem = "Cannot listen on " + host + ":" + port + ": " + cause.getMessage();
          spec.commandLine().getErr().println(problem);
          return ExitStatus.BAD_INPUT;
        }
      }
      throw e;
    }
  }
}
