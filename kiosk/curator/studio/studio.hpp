// What the page can ask for, apart from HTTP. docs/studio.md lists the requests.
#pragma once

#include "kiosk/curator/studio/edit.hpp"
#include "kiosk/curator/studio/jobs.hpp"
#include "kiosk/curator/studio/media.hpp"

namespace senet::studio {

/// The most bytes that an upload of that kind may have. Throws Refused for an unknown kind.
std::size_t upload_limit(const std::string& kind);
/// The same for every kind, with its extensions, for the page.
Json upload_limits();

struct Upload {
    /// `picture`, `font`, `recording`, `xliff` or `zip`.
    std::string kind;
    /// The file's name on the curator's computer.
    std::string name;
    std::string language;
    std::string key;
};

/// Safe from any thread. Its functions throw Refused, or another exception if the disk fails.
class Studio {
public:
    explicit Studio(Source source);

    /// All but the texts, or only the revision if that is still `known`.
    Json state(const std::string& known);
    Json texts();
    Json edit(const Json& request);
    /// Undoes or redoes the step with that id, which must be the top one.
    void reverse(History::Stack stack, int id);
    /// Takes what is new in this release.
    void take_additions();
    /// Makes the draft what is published.
    void discard();
    Json changes();

    TemporaryFolder place_for_upload() const { return TemporaryFolder("upload-", draft_.scratch()); }
    Json take(const Upload& upload, const std::filesystem::path& file);

    /// The newest content that loads, once any check under way has had a moment to end.
    std::shared_ptr<const Exhibit> exhibit() const;
    /// A file of the `pictures` folder as PNG, whether or not anything uses it.
    std::string picture(const std::string& file, int side);
    /// A text's recording or its speech, as WAV.
    std::string speech(const std::string& tag, const std::string& key) const;

    Jobs& jobs() { return jobs_; }

private:
    void look_at_folder(const reading::TextsByLanguage& reworded = {});
    Json top_step(History::Stack stack) const;
    std::string free_name(const Upload& upload, const std::filesystem::path& file) const;
    Json take_translation(const Upload& upload, const std::filesystem::path& file);

    Draft draft_;
    const Json forms_;
    /// Held for the four members below.
    std::mutex mutex_;
    Workspace workspace_;
    Translating translating_;
    std::string stamp_;
    /// The last step in which the draft took in another edition, and that edition's folder.
    using Followed = std::pair<int, std::filesystem::path>;
    std::optional<Followed> followed_;
    Checker checker_;
    Media media_;
    Jobs jobs_{draft_, checker_};
};

} // namespace senet::studio
