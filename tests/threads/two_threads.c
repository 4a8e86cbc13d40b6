/* two_threads INI_FILE SCRIPT: serves the script from two threads at once, as a threaded web server would. */

#include "sapi/embed/php_embed.h"

#include <pthread.h>
#include <stdatomic.h>

#ifdef ZTS

enum { THREADS = 2, REQUESTS_EACH = 20 };

static pthread_barrier_t both_ready;
static atomic_int passed;

static bool serve_request(const char *path)
{
    if (php_request_startup() == FAILURE) {
        return false;
    }
    zend_file_handle script;
    zend_stream_init_filename(&script, path);
    pthread_barrier_wait(&both_ready);
    const bool succeeded = php_execute_script(&script) && EG(exit_status) == 0;
    zend_destroy_file_handle(&script);
    php_request_shutdown(NULL);
    return succeeded;
}

static void *serve(void *path)
{
    ts_resource(0);
    for (int request = 0; request < REQUESTS_EACH; request++) {
        passed += serve_request(path);
    }
    ts_free_thread();
    return NULL;
}

int main(int argc, char **argv)
{
    php_embed_module.php_ini_path_override = argv[1];
    if (argc != 3 || php_embed_init(0, NULL) == FAILURE) {
        return EXIT_FAILURE;
    }
    pthread_t threads[THREADS];
    pthread_barrier_init(&both_ready, NULL, THREADS);
    for (int index = 0; index < THREADS; index++) {
        pthread_create(&threads[index], NULL, serve, argv[2]);
    }
    for (int index = 0; index < THREADS; index++) {
        pthread_join(threads[index], NULL);
    }
    php_embed_shutdown();
    printf("%d requests passed\n", passed);
    return passed == THREADS * REQUESTS_EACH ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
