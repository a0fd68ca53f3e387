#pragma once

// All that a game needs. The ImGui layer is in <Facet/ImGui/ImGuiLayer.h>, and a backend also needs Packets.h.

#include <Facet/App/Application.h>
#include <Facet/App/CameraControllers.h>
#include <Facet/Assets/Image.h>
#include <Facet/Core/Assert.h>
#include <Facet/Core/Files.h>
#include <Facet/Core/Log.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>
