#include "kiosk/store/verdicts_file.hpp"

#include "kiosk/store/files.hpp"
#include "kiosk/store/log.hpp"

#include <nlohmann/json.hpp>

namespace senet {
namespace {

using Json = nlohmann::json;

constexpr int verdicts_version = 1;

struct Stored {
    Verdicts verdicts;
    bool is_newer = false;
};

Stored read(const std::filesystem::path& file) {
    try {
        const Json stored = Json::parse(read_file(file).value_or(""));
        if (stored.at("version").get<int>() > verdicts_version)
            return {.is_newer = true};
        Verdicts verdicts;
        for (const auto& [key, verdict] : stored.at("pictures").items())
            verdicts[key] = {verdict.at("error").get<bool>() ? Problem::Severity::error
                                                             : Problem::Severity::warning,
                             verdict.at("cause").get<std::string>()};
        return {verdicts};
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

Verdicts load_verdicts(const std::filesystem::path& file) {
    return read(file).verdicts;
}

void save_verdicts(const std::filesystem::path& file, const Verdicts& verdicts) {
    if (const Stored before = read(file); before.is_newer || before.verdicts == verdicts)
        return;
    Json stored{{"version", verdicts_version}, {"pictures", Json::object()}};
    for (const auto& [key, verdict] : verdicts)
        stored["pictures"][key] = {{"error", verdict.severity == Problem::Severity::error},
                                   {"cause", verdict.cause}};
    try {
        write_file(file, stored.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
        inherit_owner(file);
    } catch (const std::exception& failure) {
        log_warning(std::string("cannot store the verdicts on pictures: ") + failure.what());
    }
}

} // namespace senet
