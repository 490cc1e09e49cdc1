// Thrust includes this and uses none of it. A program that does use it needs the toolkit's.
#pragma once
