/* yatz from C: requests and answers as JSON text, in UTF-8. docs/c.md is the manual.
   Any number of threads may use one handle at once. No function throws. */
#ifndef YATZ_YATZ_H
#define YATZ_YATZ_H

#ifdef __cplusplus
extern "C" {
#endif

/* Options, and the tables solved so far. */
typedef struct yatz_handle yatz_handle;

/* Later releases may add failures. */
typedef enum yatz_status {
  YATZ_OK = 0,
  YATZ_FAILED = 1,
  YATZ_BAD_INPUT = 2,
  YATZ_CANCELLED = 3,
} yatz_status;

/* `options` is NULL, or a JSON object with any of `rules`, `lang`, `threads`, `cache`, `exact` and
   `endgame_states`.
   On failure it returns NULL. Unless `error` is NULL, `*error` is set: to NULL on success, and otherwise to
   {"error": {"field": ..., "message": ..., "code": ...}}; free it with yatz_free. */
yatz_handle* yatz_open(const char* options, char** error);

/* Answers one request, first solving whatever it needs. If `method` is NULL, the request's own is used, or
   else "advise"; a NULL `request` is "{}". Unless `response` is NULL, `*response` is set to the answer or to
   an error object; free it with yatz_free. It is NULL only if there was no memory for it. */
yatz_status yatz_call(yatz_handle* handle, const char* method, const char* request, char** response);

/* `task` names the work for people, and lasts until the function returns. `done` is from 0 to 1, and
   `seconds_left` is an estimate. */
typedef void (*yatz_watcher)(const char* task, double done, double seconds_left, void* user);

/* From now on, a call whose work takes over half a second reports it a few times a second, on the thread that
   made the call. The watcher may call yatz_cancel. A NULL watcher stops the reports; a NULL handle is
   ignored. */
void yatz_watch(yatz_handle* handle, yatz_watcher watcher, void* user);

/* Makes the handle's calls that are under way return YATZ_CANCELLED soon. Later calls are not affected.
   It is for another thread, and not for a signal handler. NULL is ignored. */
void yatz_cancel(yatz_handle* handle);

/* Frees text from yatz_open or yatz_call. Such text stays valid after yatz_close. NULL is ignored. */
void yatz_free(char* text);

/* Cancels calls under way, waits for them, and frees the handle. No call may start once this one has begun.
   NULL is ignored. */
void yatz_close(yatz_handle* handle);

#ifdef __cplusplus
}
#endif

#endif
