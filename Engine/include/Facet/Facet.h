#pragma once

// The application and the renderer. <Facet/All.h> adds what is built on them, and <Facet/ImGui/ImGuiLayer.h> ImGui.

#include <Facet/App/Application.h>
#include <Facet/App/CameraControllers.h>
#include <Facet/Assets/Image.h>
#include <Facet/Core/Assert.h>
#include <Facet/Core/Files.h>
#include <Facet/Core/Log.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>
