# The papers' settings on whole splits. It needs a GPU, and days.
ablates: paper
batch_size: 32

changes:
  prompt: {recipe: paper-prompt}
  controlled: {recipe: paper-controlled}
