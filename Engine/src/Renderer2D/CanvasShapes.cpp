#include "Renderer2D/CanvasRecorder.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <numbers>

namespace Facet {
namespace {

constexpr Needs FigureNeeds{.Features = Feature::Figures};

/// NaN gives zero too.
float AtLeastZero(float value) {
    return value > 0.0f ? value : 0.0f;
}

bool IsFinite(glm::vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

float Cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

template <class Style>
Extra DescribeEdge(const Style& style) {
    return {.Style = {AtLeastZero(style.OutlineWidth), AtLeastZero(style.Softness)}, .Outline = style.Outline};
}

Instance MakeShape(InstanceKind kind, glm::vec2 centre, glm::vec2 size, const ShapeStyle& style, float radius = 0.0f) {
    return {centre, size, style.RotationDegrees, style.Fill, std::bit_cast<std::uint32_t>(radius), Form::Of(kind)};
}

void AddSimple(CanvasRecorder& recorder, std::uint32_t features, const Instance& instance, const ShapeStyle& style) {
    const Extra extra = DescribeEdge(style);
    recorder.Add({.Features = features}, instance, extra.Style != glm::vec2(0.0f) ? &extra : nullptr, instance.Centre);
}

void AddFigure(CanvasRecorder& recorder, const Instance& instance, const ShapeStyle& style, glm::vec4 numbers) {
    Extra extra = DescribeEdge(style);
    extra.Numbers = numbers;
    if (std::isfinite(numbers.x + numbers.y + numbers.z + numbers.w))
        recorder.Add(FigureNeeds, instance, &extra, instance.Centre);
}

/// Draws each segment of a polyline knowing its neighbours, so that together they cover each pixel once.
class Stroke {
public:
    Stroke(CanvasRecorder& recorder, const LineStyle& style, glm::vec2 anchor)
        : m_Recorder(recorder), m_Style(style), m_Anchor(anchor) {}

    /// The points are finite.
    void Draw(std::span<const glm::vec2> points, bool closed) const {
        while (closed && points.size() > 1 && IsSamePlace(points.back(), points.front()))
            points = points.first(points.size() - 1);
        const std::size_t second = FindNext(points, 0);
        if (second == points.size()) {
            if (m_Style.Cap != LineCap::Flat)
                DrawSegment(points[0], points[0], {}, {});
            return;
        }

        glm::vec2 before = closed ? points.front() - points.back() : glm::vec2(0.0f);
        for (std::size_t from = 0, to = second; to < points.size();) {
            const std::size_t next = FindNext(points, to);
            const glm::vec2 beyond = next < points.size() ? points[next] : closed ? points.front() : points[to];
            DrawSegment(points[from], points[to], before, beyond - points[to]);
            before = points[to] - points[from];
            if (closed && next == points.size())
                DrawSegment(points[to], points.front(), before, points[second] - points.front());
            from = to;
            to = next;
        }
    }

private:
    /// A step that is this short has no direction to speak of.
    bool IsSamePlace(glm::vec2 a, glm::vec2 b) const { return glm::distance(a, b) <= 1e-4f * m_Style.Width; }

    std::size_t FindNext(std::span<const glm::vec2> points, std::size_t from) const {
        std::size_t next = from + 1;
        while (next < points.size() && IsSamePlace(points[next], points[from]))
            ++next;
        return next;
    }

    /// The length of the mitre in widths, which is infinite where the line turns back.
    static float MeasureMitre(glm::vec2 arriving, glm::vec2 leaving) {
        return 2.0f / glm::length(glm::normalize(arriving) + glm::normalize(leaving));
    }

    LineJoin ChooseJoin(float mitre) const {
        constexpr float LongestMitre = 1000.0f;
        const bool fits = mitre <= std::min(m_Style.MitreLimit, LongestMitre);
        return m_Style.Join == LineJoin::Mitre && !fits ? LineJoin::Bevel : m_Style.Join;
    }

    /// `before` and `after` are the neighbouring segments, or zero at an end.
    void DrawSegment(glm::vec2 from, glm::vec2 to, glm::vec2 before, glm::vec2 after) const {
        const float length = glm::distance(from, to);
        const glm::vec2 along = length > 0.0f ? (to - from) / length : glm::vec2(1.0f, 0.0f);
        std::uint32_t form = Form::Of(InstanceKind::Segment) | static_cast<std::uint32_t>(m_Style.Cap)
                                                                   << Form::OptionShift;
        float overhang = 1.0f; // In half widths.
        if (after != glm::vec2(0.0f)) {
            const float mitre = MeasureMitre(to - from, after);
            const LineJoin join = ChooseJoin(mitre);
            form |= static_cast<std::uint32_t>(join) << (Form::OptionShift + 2);
            overhang = join == LineJoin::Mitre ? std::max(mitre, 1.0f) : 1.0f;
        }
        if (before != glm::vec2(0.0f) && ChooseJoin(MeasureMitre(before, to - from)) == LineJoin::Bevel)
            form |= Form::SegmentStartsBevelled;

        Extra extra = DescribeEdge(m_Style);
        extra.Linear = {along, -along.y, along.x};
        extra.Numbers = {glm::dot(along, before), Cross(along, before), glm::dot(along, after), Cross(along, after)};
        const glm::vec2 size(length + overhang * m_Style.Width, m_Style.Width);
        m_Recorder.Add(
            FigureNeeds,
            {0.5f * (from + to), size, 0.0f, m_Style.Color, std::bit_cast<std::uint32_t>(0.5f * length), form}, &extra,
            m_Anchor);
    }

    CanvasRecorder& m_Recorder;
    const LineStyle& m_Style;
    glm::vec2 m_Anchor;
};

} // namespace

void Canvas::DrawRect(const Rect2D& rect, const ShapeStyle& style) {
    if (CanvasRecorder* const recorder = GetRecorder())
        AddSimple(*recorder, Feature::Boxes,
                  MakeShape(InstanceKind::Box, rect.GetCentre(), rect.Size, style, AtLeastZero(style.CornerRadius)),
                  style);
}

void Canvas::AddCircle(glm::vec2 centre, float radius, const ShapeStyle& style) {
    if (CanvasRecorder* const recorder = GetRecorder()) {
        Instance instance = MakeShape(InstanceKind::Disc, centre, glm::vec2(2.0f * radius), style);
        instance.RotationDegrees = 0.0f;
        AddSimple(*recorder, Feature::Discs, instance, style);
        recorder->OpenCursorToDiscs();
    }
}

void Canvas::DrawRing(glm::vec2 centre, float radius, float width, const ShapeStyle& style) {
    DrawArc(centre, radius, width, 0.0f, 360.0f, style);
}

void Canvas::DrawArc(glm::vec2 centre, float radius, float width, float startDegrees, float sweepDegrees,
                     const ShapeStyle& style, LineCap cap) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder || !(radius > 0.0f && width > 0.0f) || (sweepDegrees == 0.0f && cap != LineCap::Round))
        return;
    Instance instance = MakeShape(InstanceKind::Arc, centre, glm::vec2(2.0f * radius + width), style);
    instance.Form |= static_cast<std::uint32_t>(cap) << Form::OptionShift;
    // A whole turn must stay one after rounding.
    const float sweep = std::abs(sweepDegrees) >= 360.0f ? 7.0f : glm::radians(sweepDegrees);
    AddFigure(*recorder, instance, style, {radius, width, glm::radians(std::fmod(startDegrees, 360.0f)), sweep});
}

void Canvas::DrawRegularPolygon(glm::vec2 centre, float radius, int sides, const ShapeStyle& style) {
    if (sides >= 3)
        DrawStar(centre, radius, radius * std::cos(std::numbers::pi_v<float> / static_cast<float>(sides)), sides,
                 style);
}

void Canvas::DrawStar(glm::vec2 centre, float radius, float innerRadius, int tips, const ShapeStyle& style) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder || !(radius > 0.0f && innerRadius > 0.0f) || tips < 2)
        return;
    // Rounding grows a smaller star back, by as much as its edges moved towards the centre.
    const float angle = std::numbers::pi_v<float> / static_cast<float>(tips);
    const glm::vec2 valley = innerRadius * glm::vec2(std::sin(angle), std::cos(angle));
    const float edgeDistance = radius * valley.x / glm::distance(valley, {0.0f, radius});
    const float rounding = std::min(AtLeastZero(style.CornerRadius), 0.99f * edgeDistance);
    const float shrink = 1.0f - rounding / edgeDistance;
    AddFigure(*recorder,
              MakeShape(InstanceKind::Star, centre, glm::vec2(2.0f * std::max(radius, innerRadius)), style, rounding),
              style, {radius * shrink, innerRadius * shrink, tips, 0.0f});
}

void Canvas::DrawTriangle(glm::vec2 first, glm::vec2 second, glm::vec2 third, const ShapeStyle& style) {
    CanvasRecorder* const recorder = GetRecorder();
    // On its longest side, it fits the box above that side.
    if (glm::distance(first, second) < std::max(glm::distance(second, third), glm::distance(third, first)))
        std::swap(glm::distance(second, third) > glm::distance(third, first) ? first : second, third);
    if (Cross(second - first, third - first) < 0.0f)
        std::swap(first, second);
    const glm::vec2 along = glm::normalize(second - first);
    const glm::vec2 size(glm::distance(first, second), Cross(along, third - first));
    const glm::vec2 centre = 0.5f * (first + second + size.y * glm::vec2(-along.y, along.x));

    Extra extra = DescribeEdge(style);
    extra.Linear = {along, -along.y, along.x};
    extra.Numbers.x = glm::dot(along, third - centre);
    if (recorder)
        recorder->Add(FigureNeeds, {centre, size, 0.0f, style.Fill, 0, Form::Of(InstanceKind::Triangle)}, &extra,
                      centre);
}

void Canvas::DrawLine(glm::vec2 from, glm::vec2 to, const LineStyle& style) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder)
        return;
    // Without neighbours it is a box, which a simpler shader draws.
    const float length = glm::distance(from, to);
    const glm::vec2 along = length > 0.0f ? (to - from) / length : glm::vec2(1.0f, 0.0f);
    const glm::vec2 size(length + (style.Cap == LineCap::Flat ? 0.0f : style.Width), style.Width);
    const float radius = style.Cap == LineCap::Round ? 0.5f * style.Width : 0.0f;
    Extra extra = DescribeEdge(style);
    extra.Linear = {along, -along.y, along.x};
    const Instance instance = MakeShape(InstanceKind::Box, 0.5f * (from + to), size, {.Fill = style.Color}, radius);
    recorder->Add({.Features = Feature::Boxes}, instance, &extra, instance.Centre);
}

void Canvas::DrawPolyline(std::span<const glm::vec2> points, const LineStyle& style) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder || !(style.Width > 0.0f))
        return;
    for (auto end = points.begin(); end != points.end();) {
        const auto start = std::find_if(end, points.end(), IsFinite);
        end = std::find_if_not(start, points.end(), IsFinite);
        if (const std::span stretch(start, end); !stretch.empty())
            Stroke(*recorder, style, 0.5f * (stretch.front() + stretch.back()))
                .Draw(stretch, style.Closed && stretch.size() == points.size());
    }
}

} // namespace Facet
