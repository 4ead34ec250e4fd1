/* The installed C library, as a program meets it: answers, bad input, threads and cancelling. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <yatz/yatz.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static const char kLateRoll[] = "{\"open\": [\"yacht\"], \"dice\": \"11666\"}";
static const char kEndless[] = "{\"games\": 1000000000, \"seed\": 1}";

static void check(int holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s\n", line, text);
  exit(1);
}

static int gives(yatz_handle* handle, const char* method, const char* request, yatz_status status,
                 const char* part) {
  char* text = NULL;
  const int matches = yatz_call(handle, method, request, &text) == status && strstr(text, part) != NULL;
  if (!matches) fprintf(stderr, "%s\n", text);
  yatz_free(text);
  return matches;
}

static int refusesToOpen(const char* options, const char* part) {
  char* error = NULL;
  const int matches = yatz_open(options, &error) == NULL && strstr(error, part) != NULL;
  yatz_free(error);
  return matches && yatz_open(options, NULL) == NULL;
}

static void testOptions(void) {
  char unset = 0;
  char* error = &unset;
  yatz_handle* usual = yatz_open(NULL, &error);
  yatz_handle* french = yatz_open("{\"lang\": \"fr\", \"threads\": 1, \"cache\": false}", NULL);
  CHECK(usual != NULL && error == NULL);
  CHECK(gives(usual, "games", NULL, YATZ_OK, "\"default\":\"yahtzee\""));
  CHECK(gives(french, NULL, "{\"dice\": \"123\"}", YATZ_BAD_INPUT, " d\xC3\xA9s"));
  yatz_close(usual);
  yatz_close(french);
  CHECK(refusesToOpen("", "bad-json"));
  CHECK(refusesToOpen("[]", "\"field\":\"options\""));
  CHECK(refusesToOpen("{\"rules\": \"chess\"}", "unknown-rules"));
  CHECK(refusesToOpen("{\"threads\": 0}", "\"field\":\"threads\""));
  CHECK(refusesToOpen("{\"thread\": 1}", "unknown-field"));
}

static void testInput(yatz_handle* handle) {
  static char deep[100000];
  memset(deep, '[', sizeof deep - 1);
  CHECK(gives(handle, NULL, "{\"method\": \"version\", \"id\": 7}", YATZ_OK, "{\"id\":7,\"version\""));
  CHECK(gives(handle, "advise", "{\"dice\": \"11667\"}", YATZ_BAD_INPUT, "bad-dice"));
  CHECK(gives(handle, "advise", "", YATZ_BAD_INPUT, "bad-json"));
  CHECK(gives(handle, "advise", "\xFF\xFE{", YATZ_BAD_INPUT, "bad-json"));
  CHECK(gives(handle, "advise", deep, YATZ_BAD_INPUT, "\"error\""));
  CHECK(gives(handle, "\xFF", NULL, YATZ_BAD_INPUT, "unknown-method"));
  CHECK(gives(NULL, "version", NULL, YATZ_BAD_INPUT, "\"field\":\"handle\""));
  CHECK(yatz_call(handle, "version", NULL, NULL) == YATZ_OK);
  yatz_cancel(NULL);
  yatz_free(NULL);
  yatz_close(NULL);
}

static void* askOften(void* handle) {
  for (int i = 0; i < 200; ++i) CHECK(gives(handle, "advise", kLateRoll, YATZ_OK, "keep 666"));
  return NULL;
}

static void testThreads(yatz_handle* handle) {
  pthread_t threads[4];
  for (int i = 0; i < 4; ++i) CHECK(pthread_create(&threads[i], NULL, askOften, handle) == 0);
  for (int i = 0; i < 4; ++i) pthread_join(threads[i], NULL);
}

static pthread_mutex_t counting = PTHREAD_MUTEX_INITIALIZER;
static int cancelled = 0;

static int countCancelled(int more) {
  pthread_mutex_lock(&counting);
  const int count = cancelled += more;
  pthread_mutex_unlock(&counting);
  return count;
}

static void* simulateForEver(void* handle) {
  CHECK(gives(handle, "simulate", kEndless, YATZ_CANCELLED, "interrupted"));
  countCancelled(1);
  return NULL;
}

static void testCancel(yatz_handle* handle) {
  const struct timespec pause = {0, 50000000};
  pthread_t threads[2];
  for (int i = 0; i < 2; ++i) CHECK(pthread_create(&threads[i], NULL, simulateForEver, handle) == 0);
  /* Again and again, since a thread may not have begun its call yet. */
  while (countCancelled(0) < 2) {
    nanosleep(&pause, NULL);
    yatz_cancel(handle);
  }
  for (int i = 0; i < 2; ++i) pthread_join(threads[i], NULL);
  yatz_cancel(handle);
  CHECK(gives(handle, "simulate", "{\"games\": 10}", YATZ_OK, "\"games\":10"));
}

static void cancelWhenHeard(const char* task, double done, double secondsLeft, void* handle) {
  CHECK(strcmp(task, "Playing") == 0 && done > 0 && done < 1 && secondsLeft > 0);
  yatz_cancel(handle);
}

static void testWatch(yatz_handle* handle) {
  yatz_watch(handle, cancelWhenHeard, handle);
  CHECK(gives(handle, "simulate", kEndless, YATZ_CANCELLED, "interrupted"));
  yatz_watch(handle, NULL, NULL);
  yatz_watch(NULL, NULL, NULL);
}

int main(void) {
  yatz_handle* handle = yatz_open("{\"rules\": \"yacht\"}", NULL);
  CHECK(handle != NULL);
  testOptions();
  testInput(handle);
  testThreads(handle);
  testCancel(handle);
  testWatch(handle);
  yatz_close(handle);
  puts("The C library works.");
  return 0;
}
