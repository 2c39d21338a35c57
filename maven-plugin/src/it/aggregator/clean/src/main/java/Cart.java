class Cart {
  int size;
}
