// The real exhibit, running on the draft and painted by the kiosk's own painter.
#pragma once

#include "engine/ai/advisor.hpp"
#include "kiosk/curator/studio/documents.hpp"
#include "kiosk/museum/check/survey.hpp"
#include "kiosk/paint/painter.hpp"

#include <future>

namespace senet::studio {

/// Use it on one thread, since fonts belong to the thread that loaded them.
class Preview {
public:
    Preview();

    /// Does what the request asks, as docs/studio.md describes, and gives the picture and what is in it.
    Json show(const std::shared_ptr<const Exhibit>& content, const Json& request);

private:
    Exhibit as_viewed(const Exhibit& content, const Json& request) const;
    std::string scene_for(const Exhibit& exhibit, const Json& request) const;
    /// A word for why the view is not simply what was asked for. The page has a sentence for each.
    std::string note_on(const View& view) const;
    bool is_moving() const;
    Json paint();

    ai::Advisor advisor_;
    /// Where each text is shown. It takes a while, so it is begun with the first picture.
    std::shared_future<std::map<std::string, TextPlace>> places_;
    std::unique_ptr<App> app_;
    /// What the app was last given: the content, the choice of scene and screen, and the text that stands in.
    std::shared_ptr<const Exhibit> content_;
    Json choice_;
    std::string stand_in_;
    /// The scene has been touched since it was set up.
    bool played_ = false;
    /// The painter keeps its sprites for as long as the pictures, fonts and colours stay the same.
    std::shared_ptr<const Exhibit> painted_;
    std::unique_ptr<Painter> painter_;
};

} // namespace senet::studio
