/* Asks yatz what to do with one roll. Build it with:
   cc advise.c $(pkg-config --cflags --libs yatz) */
#include <stdio.h>
#include <yatz/yatz.h>

int main(void) {
  char* text = NULL;
  yatz_status status = YATZ_FAILED;
  yatz_handle* yatz = yatz_open("{\"rules\": \"yacht\"}", &text);
  if (yatz != NULL) status = yatz_call(yatz, "advise", "{\"dice\": \"11666\", \"top\": 1}", &text);
  fprintf(status == YATZ_OK ? stdout : stderr, "%s\n", text != NULL ? text : "Out of memory.");
  yatz_free(text);
  yatz_close(yatz);
  return (int)status;
}
