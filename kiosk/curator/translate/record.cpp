#include "kiosk/curator/translate/record.hpp"

#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/tags.hpp"

namespace senet {

std::string record_text(const ExportRecord& record) {
    return "senet1/" + record.source_language + '/' + record.target_language + '/' + record.source + '/' +
           record.target + (record.was_marked ? "/review" : "/current");
}

std::optional<ExportRecord> record_in(std::string_view text) {
    static const reading::Pattern written(
        R"(senet1/([-A-Za-z0-9]{2,35})/([-A-Za-z0-9]{2,35})/([0-9a-f]{8})/([0-9a-f]{8})/(review|current))");
    const auto found = written.find(text);
    if (!found)
        return std::nullopt;
    return ExportRecord{.source_language = reading::canonical_tag(found->at(1)),
                        .target_language = reading::canonical_tag(found->at(2)),
                        .source = std::string(found->at(3)),
                        .target = std::string(found->at(4)),
                        .was_marked = found->at(5) == "review"};
}

} // namespace senet
