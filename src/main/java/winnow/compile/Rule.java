package winnow.compile;

import winnow.lang.Member;
import winnow.lang.MemberId;
import winnow.lang.Span;

/**
 * Where a propagator came from.
 *
 * @param member a {@code Con}; or a {@code Var}, for the propagators that compute its value
 * @param span the part of the member that it enforces or computes
 */
public record Rule(Member member, Instance owner, Span span) {
  /** One member of one object, named in a way that holds from one compilation to the next. */
  public record Key(MemberId member, long me) {}

  public Key key() {
    return new Key(member.id(), owner.me());
  }
}
