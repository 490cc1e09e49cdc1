// Standard input names the case to run.
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma omp requires unified_shared_memory

#define CASE(name) if (!strcmp(which, name))

struct Node {
  int value;
  Node *next;
};

struct Shape {
  int width = 2;
  virtual int sides() { return 0; }
};
struct Square : virtual Shape {
  int sides() override { return 4; }
};

#pragma omp declare target
int total = 3;
#pragma omp end declare target

static Node *push(int value, Node *next) { return new Node{value, next}; }

int main(void) {
  char which[32];
  scanf("%s", which);
  int a[4] = {1, 2, 3, 4}, *p = a;
  CASE("list") {
    Node *head = push(1, NULL);
    for (int round = 0; round < 3; round++) {
      head->next = push(10, head->next);
#pragma omp target
      for (Node *node = head; node; node = node->next) total += node->value;
    }
    printf("%d", total);
  }
  CASE("repeated") {
    for (int round = 0; round < 200; round++) {
      if (round % 50 == 49) a[0]++;
#pragma omp target teams distribute parallel for
      for (int i = 1; i < 4; i++) p[i] = p[0] + i;
    }
    printf("%d", a[3]);
  }
  CASE("no-copy") {
#pragma omp target map(present, to : a)
    a[0] = 7;
    printf("%d", a[0]);
  }
  CASE("close") {
    struct {
      int *p;
    } holder{a};
#pragma omp target map(close, tofrom : holder.p[0 : 4])
    holder.p[0] = 7;
    printf("%d", a[0]);
  }
  CASE("packed") {
    struct [[gnu::packed]] {
      char tag;
      int *p;
    } holder{0, new int};
#pragma omp target
    *holder.p = 5;
    printf("%d", *holder.p);
  }
  CASE("one-based") {
    p = new int[2] - 1;
#pragma omp target
    p[1] = 9;
    printf("%d", p[1]);
  }
  CASE("device-block") {
    p = (int *)omp_target_alloc(sizeof *p, 0);
    *p = 4;
#pragma omp target is_device_ptr(p)
    ++*p;
    printf("%d", *p);
  }
  CASE("virtual-base") {
    Square square;
#pragma omp target map(square)
    total = square.width;
    printf("%d", total);
  }
  CASE("literal") {
    const char *words[] = {"one", __func__};
#pragma omp target
    total = words[0][0] - words[1][0];
    printf("%d", total);
  }
  CASE("library-state") {
#pragma omp target
    total = 0;
#pragma omp parallel num_threads(3)
    {
      free(strdup(which));
#pragma omp target
#pragma omp atomic
      total++;
      printf("x");
    }
    printf("%d", total);
  }
  CASE("nowait") {
#pragma omp target nowait
    p[1] = 5;
    printf("%d", a[1]);
#pragma omp taskwait
  }
  CASE("freed") {
    Node *head = push(1, push(2, NULL));
    delete head->next;
#pragma omp target
    total = head->next->value;
  }
}
