package winnow.web.setting;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import winnow.puzzle.Catalogue;
import winnow.puzzle.Genre;
import winnow.puzzle.setting.Difficulty;
import winnow.puzzle.setting.Generator;
import winnow.puzzle.setting.Order;
import winnow.puzzle.setting.Recipe;
import winnow.run.Refusal;
import winnow.run.Scheduler;
import winnow.web.Channel;
import winnow.web.Workbench;

/** Makes a new puzzle for the page, one at a time, and loads it. */
public final class Generating {
  record Size(int side, List<Difficulty> difficulties) {}

  record Offer(String genre, String title, List<Size> sizes, int usual, boolean symmetry) {
    static Offer of(Recipe recipe) {
      return new Offer(
          recipe.genre().name(),
          recipe.genre().title(),
          recipe.sides().stream().map(side -> new Size(side, recipe.difficulties(side))).toList(),
          recipe.usualSide(),
          recipe.offersSymmetry());
    }
  }

  /** The genres that can be generated, that of the text, and why it is not among them. */
  record Menu(List<Offer> offers, @Nullable String genre, @Nullable String notice) {}

  record Asked(@Nullable String genre, @Nullable Order order) {}

  private final Channel channel;
  private final Workbench workbench;
  private final Scheduler scheduler;
  private @Nullable Job job;

  private Generating(Channel channel, Workbench workbench, Scheduler scheduler) {
    this.channel = channel;
    this.workbench = workbench;
    this.scheduler = scheduler;
  }

  public static void offer(Channel channel, Workbench workbench, Scheduler scheduler) {
    Generating generating = new Generating(channel, workbench, scheduler);
    channel.answer("recipes", Object.class, unused -> generating.menu());
    channel.answer("generate", Asked.class, generating::generate);
    channel.obey("stop-generating", generating::stop);
    workbench.beforeChange(generating::stop);
  }

  private Menu menu() {
    Optional<Genre> present = Catalogue.bundled().genreOf(workbench.edition().text());
    return new Menu(
        Recipe.bundled().stream().map(Offer::of).toList(),
        present.map(Genre::name).orElse(null),
        present.filter(genre -> Recipe.of(genre).isEmpty()).map(Recipe::whyNot).orElse(null));
  }

  /** The result is the new puzzle's title once it is loaded; empty if it was cancelled. */
  private CompletableFuture<Optional<String>> generate(Asked asked) {
    stop();
    Job started = new Job(channel, scheduler);
    Generator generator = generator(asked, started);
    job = started;
    return started
        .start(
            timeIsUp -> {
              boolean finished = generator.runUntil(timeIsUp);
              if (!finished && started.isReportDue()) {
                started.report("generating", generator.progress());
              }
              return finished;
            })
        .thenApplyAsync(finished -> load(started, generator), channel::later);
  }

  private static Generator generator(Asked asked, Job job) {
    Optional<Recipe> recipe =
        Optional.ofNullable(asked.genre()).flatMap(Catalogue.bundled()::genre).flatMap(Recipe::of);
    Order order = asked.order();
    if (recipe.isEmpty() || order == null || order.difficulty() == null) {
      throw new Refusal("The server cannot generate that. Reload the page.");
    }
    Optional<String> fault = recipe.get().fault(order);
    if (fault.isPresent()) {
      throw new Refusal(fault.get());
    }
    return new Generator(recipe.get(), order, job.options());
  }

  /** A job that was stopped loads nothing, even if it finished just before. */
  private Optional<String> load(Job ended, Generator generator) {
    if (!ended.equals(job)) {
      return Optional.empty();
    }
    Generator.Made made = generator.made().orElseThrow(() -> new Refusal(generator.apology()));
    workbench.load(made.text());
    return Optional.of(made.title());
  }

  private void stop() {
    if (job != null) {
      job.cancel();
      job = null;
    }
  }
}
