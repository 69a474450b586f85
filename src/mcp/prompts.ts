import type { Prompt } from "./prompt.ts";
import { planPrompt } from "./prompts/plan.ts";
import { quizPrompt } from "./prompts/quiz.ts";
import { reviewPrompt } from "./prompts/review.ts";

export const prompts: readonly Prompt[] = [quizPrompt, planPrompt, reviewPrompt];
