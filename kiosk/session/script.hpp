// The script language: one command a line, each answered by one line of JSON.
#pragma once

#include "kiosk/paint/painter.hpp"
#include "kiosk/session/simulation.hpp"
#include "kiosk/session/view_json.hpp"

namespace senet {

class Script {
public:
    Script(const Flags& flags, PixelSize size) : simulation(flags, size) {}

    struct Answer {
        /// Empty for a blank line or a comment.
        std::string json;
        /// The cause, if the line could not be done.
        std::string error;
    };

    /// `place` is the file and line, for messages.
    Answer run(std::string_view line, const std::string& place);

    Simulation simulation;
    /// Whether `shot` may write files.
    bool takes_shots = true;

private:
    void perform(const std::string& command, std::string_view rest);
    void contact(Contact::Phase phase, std::string_view rest);
    void shoot(const std::filesystem::path& file);

    /// Where each contact that is down last was.
    std::map<int, Point> contacts_;
    /// The view after the last line, and the last view of the scene that it sweeps over.
    View shown_ = simulation.app().view();
    View left_;
    std::shared_ptr<const Exhibit> painted_;
    std::unique_ptr<Painter> painter_;
};

} // namespace senet
