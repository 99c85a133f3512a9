// Linking this program is the main test. Running it shows that the content's values work without the loader.
#include "kiosk/exhibit/words.hpp"

int main() {
    senet::Exhibit exhibit;
    exhibit.languages = {
        {.tag = "es", .texts = {{"wait", {{{"one", "uno"}, {"other", "{count} minutos"}}}}}}};
    return senet::Words(exhibit, "ES_mx")("wait", {{"count", 3}}).shown == "3 minutos" ? 0 : 1;
}
