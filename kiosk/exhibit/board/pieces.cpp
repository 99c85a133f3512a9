#include "kiosk/exhibit/board/pieces.hpp"

namespace senet {
namespace {

class PieceDrawer {
public:
    PieceDrawer(Canvas& canvas, const BoardGeometry& place) : canvas_(canvas), place_(place) {}

    /// A piece `height` above the spot `ground`, where its shadow stays.
    void piece(Side side, Rect ground, float height = 0, Pose pose = {}) {
        // On a table, a spool stands the right way up for its own player.
        const bool far_side = place_.room.shared && side == Side::spools;
        const float up = far_side ? -1 : 1;
        const float facing = far_side ? half_turn : 0;
        const float faint = canvas_.aids.reduced_motion ? 1 : std::max(0.35F, 1 - height / 160);
        canvas_.add(ground)
            .showing("pieces/shadow")
            .posed({.opacity = pose.opacity * faint, .angle = facing});
        // Squashing keeps the base on the ground.
        const float settle = (1 - pose.scale_y) * ground.h * 0.42F;
        pose.angle += facing;
        const Rect body = ground.moved(0, up * (settle - height * place_.scale()));
        if (!canvas_.aids.high_contrast) {
            canvas_.add(body).showing(body_art(side)).posed(pose);
            return;
        }
        // One side is plain white and the other plain black, each edged with the other.
        const bool white = side == Side::cones;
        const float edge = 5 * place_.scale();
        for (const Point aside : {Point{-edge, 0}, Point{edge, 0}, Point{0, -edge}, Point{0, edge}})
            canvas_.add(body.moved(aside.x, aside.y))
                .showing(body_art(side))
                .tinted(white ? Ink::ebony : Ink::ivory)
                .posed(pose);
        canvas_.add(body).showing(body_art(side)).tinted(white ? Ink::ivory : Ink::ebony).posed(pose);
    }

    void stand(Side side, Square square) { piece(side, place_.piece(square, side)); }

    /// Through the air from one square to another, leaning into the way that it goes.
    void fly(Side side, Square from, Square to, float part, float height, float start_height = 0,
             float end_height = 0) {
        const Rect start = place_.piece(from, side);
        const Rect end = place_.piece(to, side);
        const Point at = between(start.centre(), end.centre(), (part + eased(part)) / 2);
        const float lean = end.x > start.x ? 1.F : end.x < start.x ? -1.F : 0.F;
        const float squash = 0.07F * (1 - std::min(1.F, arch(part) * 2.2F));
        const Rect usual = place_.piece(first_square);
        const float size = (start.w + (end.w - start.w) * part) / usual.w;
        piece(side, around(at, usual.w, usual.h),
              height * arch(part) + start_height + (end_height - start_height) * part,
              {.angle = lean * 0.16F * std::sin(2 * half_turn * part),
               .scale_x = size * (1 + squash),
               .scale_y = size * (1 - squash)});
    }

    /// A picture that grows over a square and fades.
    void flare(const std::string& art, Square square, float part, float size) {
        if (part <= 0 || part >= 1)
            return;
        const float grown = 0.5F + 0.5F * eased(part * 1.6F);
        canvas_.add(around(place_.centre(square), size * place_.scale(), size * place_.scale()))
            .showing(art)
            .posed({.opacity = 1 - eased(part * 2 - 1), .scale_x = grown, .scale_y = grown});
    }

    void sparkles(Square square, float part) {
        constexpr int count = 6;
        for (int index = 0; index < count; ++index) {
            const float angle = 2 * half_turn * index / count + 0.4F;
            const float reach = 24 + 62 * eased(part);
            const Point at{place_.centre(square).x + reach * std::cos(angle),
                           place_.centre(square).y + reach * std::sin(angle)};
            canvas_.add(around(at, 36, 36)).showing("states/sparkle").posed({.opacity = arch(part)});
        }
    }

    void water(const Beat& beat, float part) {
        if (part < 0.55F) {
            const float sunk = eased(part / 0.55F);
            flare("states/ripple", beat.from, part / 0.55F, 190);
            piece(beat.side, place_.piece(beat.from, beat.side), -8 * sunk,
                  {.opacity = 1 - sunk * sunk,
                   .angle = 0.2F * std::sin(sunk * 7),
                   .scale_x = 1 - 0.35F * sunk,
                   .scale_y = 1 - 0.85F * sunk});
            flare("states/splash", beat.from, part / 0.45F, 190);
            return;
        }
        const float risen = (part - 0.55F) / 0.45F;
        flare("states/burst", beat.to, risen, 230);
        piece(beat.side, place_.piece(beat.to, beat.side), 26 * arch(risen),
              {.opacity = eased(risen * 2),
               .scale_x = 0.4F + 0.6F * eased(risen),
               .scale_y = 0.2F + 0.8F * eased(risen)});
    }

    void motion(const Beat& beat, float part) {
        // A piece passes over the heads of those that it jumps.
        const auto clearance = [&](Square square) {
            return square != beat.origin && beat.position.at(square) ? 56.F : 0.F;
        };
        switch (beat.kind) {
        case Beat::Kind::hop:
            return fly(beat.side, beat.from, beat.to, part, 44, clearance(beat.from), clearance(beat.to));
        case Beat::Kind::leap:
            sparkles(beat.from, part);
            return fly(beat.side, beat.from, beat.to, part, 150, 0, clearance(beat.to));
        case Beat::Kind::swap:
            flare("states/burst", beat.from, part, 240);
            piece(beat.side, place_.piece(beat.from, beat.side), 56 * (1 - eased(part * 3)));
            return fly(rival_of(beat.side), beat.from, beat.to, part, 110);
        case Beat::Kind::water:
            return water(beat, part);
        default:
            sparkles(off_board, part);
            return piece(
                beat.side, place_.piece(off_board), 40 * eased(part),
                {.opacity = 1 - eased(part), .scale_x = 1 - 0.4F * part, .scale_y = 1 - 0.4F * part});
        }
    }

    /// With reduced motion a piece steps from square to square, and nothing flies.
    void step(const Beat& beat) {
        if (beat.kind == Beat::Kind::swap) {
            stand(beat.side, beat.from);
            stand(rival_of(beat.side), beat.to);
        } else {
            stand(beat.side, beat.to);
        }
    }

private:
    Canvas& canvas_;
    const BoardGeometry& place_;
};

} // namespace

Position PieceScene::standing() const {
    Position still = position;
    if (in_motion()) {
        still.pieces[index_of(beat->side)] &= ~only(beat->origin);
        if (beat->kind == Beat::Kind::swap)
            still.pieces[index_of(rival_of(beat->side))] &= ~only(beat->from);
    }
    return still;
}

void draw_pieces(Canvas& canvas, const BoardGeometry& place, const PieceScene& scene) {
    PieceDrawer drawer(canvas, place);
    const Beat* beat = scene.in_motion() ? scene.beat : nullptr;
    const Selection& selection = scene.selection;
    const Position position = scene.standing();
    const bool calm = canvas.aids.reduced_motion;

    const Squares elsewhere = beat == nullptr && selection.held() ? only(selection.held()->from) : 0;
    for (const Side side : both_sides)
        for (const Square square : listed(position.of(side) & ~elsewhere)) {
            Rect rect = place.piece(square, side);
            if (square == selection.refused() && !calm) {
                const float part = selection.shake();
                rect.x += 14 * (1 - part) * std::sin(part * 6 * half_turn) * place.scale();
            }
            drawer.piece(side, rect, square == scene.lifted ? 8 : 0);
        }

    if (beat != nullptr && calm) {
        drawer.step(*beat);
    } else if (beat != nullptr) {
        drawer.motion(*beat, scene.progress);
    } else if (selection.held()) {
        const Rect size = place.piece(selection.held()->from);
        drawer.piece(position.turn, around(selection.held()->at, size.w, size.h), 30);
    }
}

} // namespace senet
