#include "kiosk/exhibit/board/diagram.hpp"

#include "kiosk/exhibit/board/beats.hpp"
#include "kiosk/exhibit/board/markings.hpp"
#include "kiosk/exhibit/board/pieces.hpp"
#include "kiosk/exhibit/board/squares.hpp"
#include "kiosk/exhibit/board/way.hpp"

namespace senet {
namespace {

/// A look at the position, then the move, slowly enough to count along.
std::vector<Beat> replay_of(const Move& move) {
    constexpr double first_look_seconds = 0.8;
    constexpr double counted_hop_seconds = 0.45;
    if (move.is_lost_turn())
        return {};
    std::vector<Beat> beats{{.seconds = first_look_seconds, .position = move.before}};
    for (Beat& beat : motions_of(move)) {
        beat.seconds = beat.kind == Beat::Kind::hop ? counted_hop_seconds : beat.seconds * 1.5;
        beats.push_back(std::move(beat));
    }
    return beats;
}

SquareLooks diagram_looks(const Move& move, const Position& standing, Squares reached) {
    const Event* capture = find(move.events, Event::Kind::captured);
    SquareLooks looks;
    for (Square square = first_square; square <= last_square; ++square) {
        const bool told = move.ends_on(square) || (capture != nullptr && square == capture->to);
        const bool walked = holds(reached, square);
        looks.at(square) = {.glaze = square == move.from || (told && walked) ? Glaze::told : Glaze::plain,
                            .occupant = standing.at(square),
                            .busy = walked || square == move.from};
    }
    return looks;
}

class DiagramLayout : public Layout {
public:
    DiagramLayout(Move move, const RuleSet& rules, double seconds)
        : move_(std::move(move)), rules_(rules), seconds_(seconds) {}

    Widths widths(const Canvas& canvas) const override {
        return {least(canvas, true).w, least(canvas, false).w * 1.35F};
    }

    float height(const Canvas& canvas, float width) const override {
        return least(canvas, width < least(canvas, false).w).h;
    }

    void place(Canvas& canvas, Rect rect) const override {
        const auto roominess = [&](bool upright) {
            return std::min(rect.w / least(canvas, upright).w, rect.h / least(canvas, upright).h);
        };
        const bool upright = roominess(true) > roominess(false);
        const Size count = cells(upright);
        const Rect inner = rect.inset(frame, frame);
        // Squares stretch only so far to fill the room.
        const float width = std::min(inner.w / count.w, inner.h / count.h * (upright ? 2.5F : 1.25F));
        const float depth = std::min(inner.h / count.h, width * (upright ? 0.8F : 1.2F));
        const Rect whole = around(rect.centre(), width * count.w, depth * count.h);
        BoardRoom room{.squares = whole.part(0, 0, width * (upright ? 3 : 10), whole.h), .upright = upright};
        room.frame = frame;
        if (move_.ends_on(off_board)) {
            const float gate = whole.right() - room.squares.right();
            room.gate = {room.squares.right() + frame, whole.bottom() - gate * 1.6F, gate, gate * 1.6F};
        }
        draw_diagram(canvas, room, move_, rules_, seconds_);
    }

private:
    static constexpr float frame = 12;

    /// Across and down, counting the gate as a column.
    Size cells(bool upright) const {
        const float gate = move_.ends_on(off_board) ? 1.1F : 0;
        return upright ? Size{3 + gate, 10} : Size{10 + gate, 3};
    }

    /// Each square has room for its number and a piece.
    Size least(const Canvas& canvas, bool upright) const {
        const Size number = room_for_numbers(canvas);
        const Size square =
            upright ? Size{number.w * 3.4F, number.h * 1.5F} : Size{number.w * 2, number.h * 2.7F};
        return {square.w * cells(upright).w + 2 * frame, square.h * cells(upright).h + 2 * frame};
    }

    Move move_;
    RuleSet rules_;
    double seconds_;
};

} // namespace

double replay_seconds(const Move& move) {
    double seconds = 0;
    for (const Beat& beat : replay_of(move))
        seconds += beat.seconds;
    return seconds;
}

void draw_diagram(Canvas& canvas, const BoardRoom& room, const Move& move, const RuleSet& rules,
                  double seconds) {
    const BoardGeometry place(room, room_for_numbers(canvas));
    const std::vector<Beat> beats = replay_of(move);
    std::size_t done = 0;
    Squares reached = 0;
    for (; done < beats.size() && seconds >= beats[done].seconds; ++done) {
        seconds -= beats[done].seconds;
        reached |= only(beats[done].to);
    }
    PieceScene scene{.position = move.after};
    if (done < beats.size()) {
        scene = {move.before, &beats[done], static_cast<float>(seconds / beats[done].seconds)};
        canvas.keep_moving();
    }
    const Position standing = scene.standing();
    const SquareLooks looks = diagram_looks(move, standing, reached);
    // The first beat moves nothing.
    const std::size_t legs = std::max<std::size_t>(done, 1) - 1;

    draw_box(canvas, place);
    draw_tiles(canvas, place, looks);
    if (room.gate.w > 0)
        draw_gate(canvas, place, false);
    draw_path_marks(canvas, place);
    draw_defences(canvas, place, standing, rules);
    draw_signs(canvas, place, looks, rules);
    if (!move.is_lost_turn() && !standing.at(move.from))
        canvas.add(place.piece(move.from)).showing(ghost_art(move.side));
    if (move.has(Event::Kind::sank) && legs > move.path.size())
        canvas.add(place.piece(move.landing)).showing("states/splash");
    draw_pieces(canvas, place, scene);
    const std::size_t lines = canvas.mark();
    if (!move.is_lost_turn())
        draw_way(canvas, place, move, move.after, legs);
    draw_numbers(canvas, place, looks, lines);
}

Box move_diagram(const Move& move, const RuleSet& rules, double seconds) {
    return Box(std::make_shared<DiagramLayout>(move, rules, seconds));
}

} // namespace senet
