public interface Caller {
  String describe();
}
