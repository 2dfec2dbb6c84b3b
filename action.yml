name: drafter
description: Keep a class diagram current, comment a structure diff, and refuse new cycles or dead code
branding:
  icon: git-branch
  color: blue

inputs:
  path:
    description: The folder to analyze
    default: .
  flags:
    description: Further arguments for every drafter command, one on each line
    default: ""
  diagram:
    description: A committed inheritance diagram that must be up to date; its ending gives the format
    default: ""
  comment:
    description: Whether to comment the structure diff on the pull request (true or false)
    default: "false"
  refuse:
    description: The new findings that fail the job, separated by spaces (cycles, unused)
    default: ""
  level:
    description: What cycles run between (type, folder or module)
    default: type
  base:
    description: The revision to compare with. On a pull request, the default is the branch that it merges into.
    default: HEAD^
  token:
    description: The token that writes the comment
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    # Inputs travel through the environment, so that none is ever read as shell code.
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_FLAGS: ${{ inputs.flags }}
        INPUT_DIAGRAM: ${{ inputs.diagram }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_REFUSE: ${{ inputs.refuse }}
        INPUT_LEVEL: ${{ inputs.level }}
        INPUT_BASE: ${{ inputs.base }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        ACTION_TOKEN: ${{ inputs.token }}
