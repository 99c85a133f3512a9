#include "kiosk/museum/state/verdicts_file.hpp"

#include "kiosk/museum/state/log.hpp"
#include "kiosk/system/files/files.hpp"

#include <nlohmann/json.hpp>

namespace senet {
namespace {

using Json = nlohmann::json;

constexpr int verdicts_version = 2;

struct Stored {
    Verdicts verdicts;
    bool is_newer = false;
};

/// Version 1 has only a sentence.
Cause cause_in_verdict(const Json& verdict) {
    if (!verdict.contains("kind"))
        return because("file-tried-before", verdict.at("cause").get<std::string>(), false, false, false);
    return {verdict.at("kind"), verdict.at("arguments")};
}

Stored read(const std::filesystem::path& file) {
    try {
        const Json stored = Json::parse(read_file(file).value_or(""));
        if (stored.at("version").get<int>() > verdicts_version)
            return {.is_newer = true};
        Verdicts verdicts;
        for (const auto& [key, verdict] : stored.at("pictures").items())
            verdicts[key] = cause_in_verdict(verdict);
        std::erase_if(verdicts, [](const auto& entry) { return !is_known(entry.second); });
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
        stored["pictures"][key] = {{"kind", verdict.kind}, {"arguments", verdict.arguments}};
    try {
        write_file(file, stored.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    } catch (const std::exception& failure) {
        log_warning(std::string("cannot store the verdicts on pictures: ") + failure.what());
    }
}

} // namespace senet
