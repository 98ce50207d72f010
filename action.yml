name: Platter menu review
description: Shows what a pull request does to an app's menus, in words and in pictures.
branding: {icon: menu, color: purple}

inputs:
  app:
    description: The folder of an app's source. Give this or `scenes`.
  scenes:
    description: Scene files or folders of them, one on each line.
  base:
    description: The revision to compare with. By default, it is the pull request's base branch.
  strict:
    description: Whether a finding that the base does not have fails the job.
    default: "false"
  flags:
    description: More flags of `platter review`, with spaces between them, such as `--locale en,de`.
  artifact:
    description: The name of the artifact that keeps the pages.
    default: menu-review
  tarball:
    description: The address or path of Platter's tarball. By default, it is this action's release.
  sha256:
    description: The tarball's checksum. By default, it is read from the `.sha256` file beside it.

outputs:
  folder:
    description: The folder that holds `index.html`, `summary.md` and `changes.json`.
    value: ${{ steps.review.outputs.folder }}

runs:
  using: composite
  steps:
    # The inputs pass through the environment, so that no shell ever reads one as code.
    - id: review
      shell: bash
      run: '"$GITHUB_ACTION_PATH/Scripts/action"'
      env:
        INPUT_APP: ${{ inputs.app }}
        INPUT_SCENES: ${{ inputs.scenes }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_FLAGS: ${{ inputs.flags }}
        INPUT_TARBALL: ${{ inputs.tarball }}
        INPUT_SHA256: ${{ inputs.sha256 }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    - if: ${{ !cancelled() && steps.review.outputs.folder != '' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.review.outputs.folder }}
